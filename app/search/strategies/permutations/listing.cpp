#include <algorithm>
#include <cstdlib>
#include <iostream>
const int N = 4;
int result[N + 1];
long long count = 0;

bool safe() {
  for (int col = 1; col <= N; col++)
    for (int c = 1; c < col; c++)
      if (abs(result[col] - result[c]) == col - c)
        return false;
  return true;
}

void arrange(int col) {
  if (col > N) {
    if (safe())  // only a whole board is tested
      count++;
    return;
  }
  for (int row = 1; row <= N; row++)
    if (!std::count(result, result + col, row)) {
      result[col] = row;  // choose
      arrange(col + 1);  // explore
      result[col] = 0;  // undo
    }
}

int main() {
  arrange(1);
  std::cout << count << "\n";
}
