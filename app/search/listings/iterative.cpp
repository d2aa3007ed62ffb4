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

int main() {
  int col = 1;  //: start
  while (col > 0) {
    result[col]++;
    if (result[col] > N) {
      result[col] = 0;
      col--;  //: backtrack
    } else if (safe(col, result[col])) {  //: try
      col++;  //: place
      if (col > N) {
        count++;  //: solution
        col--;  //: backtrack_after_solution
      }
    }
  }
  std::cout << count << "\n";  //: done
}
