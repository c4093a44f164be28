import type { Language } from "../../../language/language.js";
import type { Exercise } from "../../../player/exercise.js";

const shared = { figure: "fretboard" };

const exercises: Record<Language, Exercise<"guitar-chords">> = {
  en: {
    ...shared,
    task: "`strings` has each string’s open note, and `chord` has the chord’s notes. Return the least stretch, which is 0 if no fret need be pressed.",
    stdin: "A test is two lines: the strings’ notes, and then the chord’s, with spaces between them.",
    constraints: [
      "There are 1 to 6 strings. Several may have the same open note.",
      "The chord has at least 1 note, and no more notes than there are strings. They are all different.",
      "Each note is written as one of `C` `C#` `D` `D#` `E` `F` `F#` `G` `G#` `A` `A#` `B`.",
    ],
    notes: [
      "Frets 0 2 2 1 0 0 sound E B E G# B E. The pressed frets run from 1 to 2, which is a stretch of 2.",
      "Frets 0 3 2 0 1 0 sound E C E G C E, with a stretch of 3.",
      "The open strings already sound the chord, so nothing is pressed.",
      "Fret 11 of the E string sounds D#, and fret 13 of the F string sounds F#.",
    ],
    hints: [
      "Number the notes from 0 to 11. Which note does a string sound at fret k? Turn that round: at which frets does it sound a given note?",
      "A note comes back every 12 frets, so a hand far up the neck can move down by 12 and sound the same. How far up must you look? The last sample shows that fret 12 is not far enough.",
      "Frets 0 to 23 are enough. There each string has two frets for each note of the chord. Count the ways to choose one for every string, at the largest input. Could a computer try them all?",
      "There are at most 12⁶ ways, about 3 million. Choose a fret for each string in turn, by recursion. Skip a choice that leaves a note of the chord out, and measure the others from the lowest pressed fret to the highest, ignoring open strings. To go faster, give up on a choice as soon as it is as wide as the best so far.",
    ],
  },
  ko: {
    ...shared,
    task: "`strings`는 각 줄의 개방현 음, `chord`는 기타 코드의 구성음입니다. 최소 폭을 반환하세요. 아무 프렛도 누를 필요가 없다면 0입니다.",
    stdin: "테스트 케이스는 두 줄입니다. 첫 줄에 개방현의 음들이, 둘째 줄에 구성음들이 공백으로 구분되어 주어집니다.",
    constraints: [
      "기타 줄은 1개 이상 6개 이하입니다. 개방현 음이 같은 줄이 있을 수 있습니다.",
      "구성음은 1개 이상이고 줄의 수를 넘지 않으며, 모두 서로 다릅니다.",
      "각 음은 `C` `C#` `D` `D#` `E` `F` `F#` `G` `G#` `A` `A#` `B` 중 하나로 주어집니다.",
    ],
    notes: [
      "프렛을 0 2 2 1 0 0으로 잡으면 E B E G# B E가 울립니다. 누른 곳이 1프렛부터 2프렛까지이므로 폭은 2입니다.",
      "프렛을 0 3 2 0 1 0으로 잡으면 E C E G C E가 울리고, 폭은 3입니다.",
      "개방현만으로 구성음이 모두 울리므로 아무것도 누르지 않습니다.",
      "E 줄의 11프렛을 누르면 D#, F 줄의 13프렛을 누르면 F#이 납니다.",
    ],
    hints: [
      "음에 0부터 11까지 번호를 붙여 보세요. 어떤 줄의 k프렛에서는 몇 번 음이 날까요? 거꾸로, 원하는 음을 내려면 몇 프렛을 눌러야 할까요?",
      "같은 음은 12프렛마다 되풀이되므로, 높은 곳에서 잡은 운지는 12프렛 아래로 옮겨도 같은 음이 납니다. 그러면 몇 프렛까지 살펴봐야 할까요? 마지막 예제를 보면 12프렛까지로는 모자랍니다.",
      "0프렛부터 23프렛까지면 충분합니다. 그 안에는 줄마다 구성음 하나에 프렛이 두 개씩 있습니다. 가장 큰 입력에서 줄마다 하나씩 고르는 방법은 몇 가지일까요? 컴퓨터로 전부 해 볼 수 있을까요?",
      "많아야 12⁶가지, 약 300만 가지입니다. 재귀로 한 줄씩 프렛을 고르세요. 빠진 구성음이 있으면 버리고, 아니면 개방현을 뺀 가장 낮은 프렛부터 가장 높은 프렛까지의 폭을 잽니다. 고르는 도중에 폭이 이미 지금까지의 최솟값 이상이 되면 그만두어도 되고, 그러면 훨씬 빨라집니다.",
    ],
  },
};

export default exercises;
