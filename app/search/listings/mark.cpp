#include <algorithm>
#include <iostream>
const int N = 4;
int result[N + 1], crosses[N + 1][N + 1];
long long count = 0;

void mark(int col, int row, int slope, int by) {
  for (int c = col + 1; c <= N; c++) {
    row += slope;
    if (1 <= row && row <= N) crosses[c][row] += by;
  }
}

void solve(int col) {
  if (std::count(crosses[col] + 1, crosses[col] + N + 1, 0) == 0)
    return;  //: dead_end
  for (int row = 1; row <= N; row++) {
    if (crosses[col][row] > 0) continue;
    result[col] = row;  //: place
    if (col == N) count++;  //: solution
    else {
      mark(col, row, 1, 1);  //: mark_main_diagonal
      mark(col, row, -1, 1);  //: mark_anti_diagonal
      mark(col, row, 0, 1);  //: mark_row
      solve(col + 1);
      for (int slope : {1, -1, 0}) mark(col, row, slope, -1);
    }
    result[col] = 0;  //: backtrack
  }
}

int main() {
  solve(1);  //: start
  std::cout << count << "\n";  //: done
}
