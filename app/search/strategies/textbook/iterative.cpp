#include <cstdlib>
#include <iostream>
const int N = 4;
int result[N + 1];
long long count = 0;

bool safe(int col, int row) {
  for (int c = 1; c < col; c++) {
    int r = result[c];
    if (r == row || abs(row - r) == col - c)
      return false;
  }
  return true;
}

int main() {
  int col = 1;
  while (col > 0) {
    result[col]++;  // choose
    if (result[col] > N) {
      result[col] = 0;  // undo
      col--;
    } else if (safe(col, result[col])) {
      col++;  // explore
      if (col > N) {
        count++;
        //: first = break;  // one solution is enough
        col--;
      }
    }
  }
  std::cout << count << "\n";
  //: first + for (int i = 1; i <= N; i++) std::cout << result[i] << " ";
}
