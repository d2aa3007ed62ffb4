#include <cstdlib>
#include <iostream>
const int N = 4;
int result[N + 1];
long long count = 0;

bool safe(int row, int col) {
  for (int r = 1; r < row; r++) {
    int c = result[r];
    if (c == col || abs(col - c) == row - r)
      return false;
  }
  return true;
}

void dfs(int row) {
  if (row > N) {
    count++;
    return;
  }
  for (int col = 1; col <= N; col++)
    if (safe(row, col)) {
      result[row] = col;  // choose
      dfs(row + 1);  // explore
      //: first + if (count)  // one solution is enough
      //: first +   return;
      result[row] = 0;  // undo
    }
}

int main() {
  dfs(1);
  std::cout << count << "\n";
  //: first + for (int i = 1; i <= N; i++) std::cout << result[i] << " ";
}
