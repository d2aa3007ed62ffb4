#include <iostream>
#include <vector>
const int N = 4;
//: given + const std::vector<std::pair<int, int>> GIVEN = {};
//: given + const std::vector<int> EMPTY = {};
int result[N + 1];
int crosses[N + 1][N + 1];
long long count = 0;

void mark(int col, int row, int slope, int by) {
  for (int c = col + 1; c <= N; c++) {
    row += slope;
    if (1 <= row && row <= N)
      crosses[row][c] += by;
  }
}

void solve(int col) {
  int crossed = 0;  //: extra
  for (int r = 1; r <= N; r++)  //: extra
    crossed += crosses[r][col] > 0;  //: extra
  //: given + int next = N;  //: extra
  //: given + for (int c : EMPTY)  //: extra
  //: given +   if (col < c && c < next) next = c;  //: extra
  if (crossed == N)
    return;  // a dead end
  for (int row = 1; row <= N; row++) {
    if (crosses[row][col] == 0) {
      result[col] = row;  // choose
      //: given = if (col == EMPTY.back()) {
      if (col == N) {
        count++;
        //: first + return;
      } else {
        mark(col, row, 1, 1);
        mark(col, row, -1, 1);
        mark(col, row, 0, 1);
        //: given = solve(next);  // explore
        solve(col + 1);  // explore
        //: first + if (count)  // one solution is enough
        //: first +   return;
        for (int slope : {1, -1, 0})
          mark(col, row, slope, -1);  // undo
      }
      result[col] = 0;  // undo
    }
  }
}

int main() {
  //: given + for (auto [col, row] : GIVEN) {
  //: given +   result[col] = row;
  //: given +   for (int slope : {1, -1, 0})  // from the left edge
  //: given +     mark(0, row - slope * col, slope, 1);
  //: given + }
  //: given = solve(EMPTY[0]);
  solve(1);
  std::cout << count << "\n";
  //: first + for (int i = 1; i <= N; i++) std::cout << result[i] << " ";
}
