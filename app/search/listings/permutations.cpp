#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <numeric>
const int N = 4;
int result[N];

bool safe() {
  for (int col = 0; col < N; col++)
    for (int c = 0; c < col; c++)
      if (col - c == abs(result[col] - result[c]))
        return false;
  return true;
}

int main() {
  long long count = 0;  //: start
  std::iota(result, result + N, 1);
  do {
    if (safe())  //: arrange
      count++;  //: solution
  } while (std::next_permutation(result, result + N));
  std::cout << count << "\n";  //: done
}
