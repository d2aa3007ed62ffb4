#include <iostream>
#include <map>
#include <set>
const int N = 4;
//: given + const std::map<int, int> GIVEN = {};
using Rows = std::map<int, std::set<int>>;  // what each column has left
Rows ALL;
int result[N + 1];
long long count = 0;

Rows prune(Rows rows, int col, int row) {
  rows.erase(col);
  for (auto &[c, left] : rows)
    for (int hit : {row, row + c - col, row - c + col})
      left.erase(hit);
  return rows;
}

void solve(Rows rows) {
  int col = rows.begin()->first;  //: extra
  for (auto &[c, left] : rows)  //: extra
    if (left.size() < rows[col].size()) col = c;
  if (rows[col].empty())
    return;  // a dead end
  std::set<int> choices = rows[col];
  for (int row : choices) {
    result[col] = row;  // choose
    if (rows.size() == 1) {
      count++;
    } else {
      Rows left = prune(rows, col, row);
      solve(left);  // explore
    }
    //: first + if (count)  // one solution is enough
    //: first +   return;
    result[col] = 0;  // undo
  }
}

int main() {
  for (int c = 1; c <= N; c++)  //: extra
    for (int r = 1; r <= N; r++) ALL[c].insert(r);  //: extra
  //: given + for (auto [col, row] : GIVEN) {
  //: given +   result[col] = row;
  //: given +   ALL = prune(ALL, col, row);
  //: given + }
  solve(ALL);
  std::cout << count << "\n";
  //: first + for (int i = 1; i <= N; i++) std::cout << result[i] << " ";
}
