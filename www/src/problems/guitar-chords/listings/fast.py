# Reads two lines, such as: E A D G B E
#                           C E G
NAMES = "C C# D D# E F F# G G# A A# B".split()
strings = [NAMES.index(s) for s in input().split()]
chord = {NAMES.index(s) for s in input().split()}

def fits(window):
    frets = [0, *window]
    reach = [{(s + f) % 12 for f in frets} & chord
             for s in strings]
    if not all(reach):  # @silent
        return False  # @silent
    seats = {}

    def seat(note, tried):
        for s, notes in enumerate(reach):  # @seat
            if note in notes and s not in tried:  # @seat
                tried.add(s)
                if s not in seats or seat(seats[s], tried):  # @seat reseat
                    seats[s] = note  # @seat reseat
                    return True
        return False  # @crowded

    return all(seat(note, set()) for note in chord)  # @crowded fits

for width in range(13):  # @window
    starts = range(1, 13)  # @window
    if any(fits(range(s, s + width)) for s in starts):  # @window
        print(width)  # @answer
        break
