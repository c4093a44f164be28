# Bubble sort. Each pass carries the largest to the end.
a = list(map(int, input().split()))

for end in range(len(a) - 1, 0, -1):
    for j in range(end):
        if a[j] > a[j + 1]:
            a[j], a[j + 1] = a[j + 1], a[j]
print(*a)
