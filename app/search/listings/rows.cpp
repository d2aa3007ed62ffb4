#include <cstdlib>
#include <iostream>
const int N = 4;
int result[N + 1];
long long count = 0;

bool safe(int col, int row) {
  for (int r = 1; r < row; r++) {
    int c = result[r];
    if (c == col || abs(row - r) == abs(col - c))
      return false;  //: conflict
  }
  return true;
}

void dfs(int row) {
  if (row > N) { count++; return; }  //: solution
  for (int col = 1; col <= N; col++)
    if (safe(col, row)) {  //: try
      result[row] = col;  //: place
      dfs(row + 1);
      result[row] = 0;  //: backtrack
    }
}

int main() {
  dfs(1);  //: start
  std::cout << count << "\n";  //: done
}
