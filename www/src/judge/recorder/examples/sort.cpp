// Bubble sort. Each pass carries the largest to the end.
#include <bits/stdc++.h>
using namespace std;

int main() {
    vector<int> a;
    for (int number; cin >> number;) a.push_back(number);

    for (int end = (int)a.size() - 1; end > 0; end--) {
        for (int j = 0; j < end; j++) {
            if (a[j] > a[j + 1]) swap(a[j], a[j + 1]);
        }
    }
    for (int number : a) cout << number << " ";
}
