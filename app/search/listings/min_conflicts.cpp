#include <cstdlib>
#include <iostream>
#include <vector>
const int N = 4, SEED = 1;
int result[N + 1];

int attackers(int col, int row) {
  int found = 0;
  for (int c = 1; c <= N; c++)
    if (c != col)
      found += result[c] == row || abs(result[c] - row) == abs(c - col);
  return found;
}

int main() {
  srand(SEED);  //: start
  for (int c = 1; c <= N; c++) result[c] = 1 + rand() % N;  //: scatter
  for (int moves = 0;; moves++) {
    std::vector<int> attacked, best;
    for (int c = 1; c <= N; c++)
      if (attackers(c, result[c])) attacked.push_back(c);
    if (attacked.empty()) break;
    if (moves == 300) { std::cout << "gave up\n"; return 0; }  //: give_up
    int col = attacked[rand() % attacked.size()];  //: pick
    for (int least = 0; best.empty(); least++)
      for (int r = 1; r <= N; r++)
        if (attackers(col, r) == least) best.push_back(r);
    result[col] = best[rand() % best.size()];  //: move
  }
  for (int c = 1; c <= N; c++) std::cout << result[c] << " ";  //: solution
}
