#include <cstdlib>
#include <iostream>
#include <map>
#include <set>
using Rows = std::map<int, std::set<int>>;
const int N = 4;
int result[N + 1];
long long count = 0;

Rows prune(Rows rows, int col, int row) {
  rows.erase(col);
  for (auto &each : rows)
    for (int slope : {1, -1, 0})
      each.second.erase(row + slope * (each.first - col));
  return rows;
}

void solve(Rows rows) {
  int col = rows.begin()->first;
  for (auto &each : rows)
    if (each.second.size() < rows[col].size()) col = each.first;
  if (rows[col].empty()) return;  //: dead_end
  for (int row : rows[col]) {  //: choose
    result[col] = row;  //: place
    if (rows.size() == 1) count++;  //: solution
    else solve(prune(rows, col, row));  //: prune
    result[col] = 0;  //: backtrack
  }
}

int main() {
  Rows rows;
  for (int col = 1; col <= N; col++)
    for (int row = 1; row <= N; row++) rows[col].insert(row);
  solve(rows);  //: start
  std::cout << count << "\n";  //: done
}
