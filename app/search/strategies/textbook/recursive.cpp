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

void solve(int col) {
  if (col > N) {
    count++;
    return;
  }
  for (int row = 1; row <= N; row++)
    if (safe(col, row)) {
      result[col] = row;  // choose
      solve(col + 1);  // explore
      //: first + if (count)  // one solution is enough
      //: first +   return;
      result[col] = 0;  // undo
    }
}

int main() {
  solve(1);
  std::cout << count << "\n";
  //: first + for (int i = 1; i <= N; i++) std::cout << result[i] << " ";
}
