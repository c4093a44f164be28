// Reads two lines, such as: E A D G B E
//                           C E G
#include <algorithm>
#include <iostream>
#include <sstream>
#include <vector>
using namespace std;

vector<int> strings, chord;
int best;

// Chooses frets for the strings from s on.
void choose(size_t s, int missing, int low, int high) {
  if (s == strings.size()) {
    if (missing) return;  // @missing
    int stretch = high ? high - low + 1 : 0;  // @stretch best
    best = min(best, stretch);  // @best
    return;
  }
  for (int note : chord) {  // @choices loop
    int first = (note - strings[s] + 12) % 12;  // @choices
    for (int f : {first, first + 12})  // @choices loop
      choose(s + 1, missing & ~(1 << note),  // @loop
             f ? min(low, f) : low, max(high, f));  // @loop
  }
}

int solve() {
  int missing = 0;
  for (int note : chord) missing |= 1 << note;
  best = 99;
  choose(0, missing, 99, 0);
  return best;  // @answer
}

vector<int> readNotes() {
  string line, name;
  getline(cin, line);
  vector<int> notes;
  for (istringstream in(line); in >> name;)
    notes.push_back(string("C D EF G A B").find(name[0])
                    + name.size() - 1);
  return notes;
}

int main() {
  strings = readNotes(), chord = readNotes();
  cout << solve() << "\n";
}
