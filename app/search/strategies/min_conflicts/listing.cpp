// C++ rolls other dice than Python, so its moves and its
// solution differ from those on the board.
#include <algorithm>
#include <iostream>
#include <numeric>
#include <random>
#include <vector>
using namespace std;
const int N = 4;
const int SEED = 1;
vector<int> LINES(N);
mt19937 dice(SEED);
vector<int> result;  //: extra

int any_of(vector<int> items) {
  return items[dice() % items.size()];
}

int attackers(int col, int row) {
  int found = 0;  //: extra
  for (int c : LINES) {  //: extra
    int dc = c - col, dr = result[c] - row;
    found += dc && (dr == 0 || dr == dc || dr == -dc);  //: extra
  }
  return found;
}

int main() {
  iota(LINES.begin(), LINES.end(), 1);  //: extra
  result.resize(N + 1);
  for (int col : LINES)
    result[col] = any_of(LINES);
  int moves = 0;
  while (moves <= 300) {
    vector<int> attacked;
    for (int col : LINES)
      if (attackers(col, result[col]))
        attacked.push_back(col);
    if (attacked.empty()) {
      for (int c : LINES) cout << result[c] << " ";
      break;
    }
    if (moves == 300) {
      cout << "gave up\n";
      break;
    }
    int col = any_of(attacked);
    vector<int> scores = {N}, best;
    for (int row : LINES)
      scores.push_back(attackers(col, row));
    int least = *min_element(scores.begin(), scores.end());
    for (int r : LINES) if (scores[r] == least) best.push_back(r);
    result[col] = any_of(best);
    moves++;
  }
}
