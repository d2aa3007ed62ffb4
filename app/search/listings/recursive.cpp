#include <cstdlib>
#include <iostream>
const int N = 4;
int result[N + 1];
long long count = 0;

bool safe(int col, int row) {
  for (int c = 1; c < col; c++) {
    int r = result[c];
    if (r == row || abs(col - c) == abs(row - r))
      return false;  //: conflict
  }
  return true;
}

void solve(int col) {
  if (col > N) { count++; return; }  //: solution
  for (int row = 1; row <= N; row++)
    if (safe(col, row)) {  //: try
      result[col] = row;  //: place
      solve(col + 1);
      result[col] = 0;  //: backtrack
    }
}

int main() {
  solve(1);  //: start
  std::cout << count << "\n";  //: done
}
