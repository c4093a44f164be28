import { counted, whole } from "../../language/numbers.js";

const codeNames = { cpp: "C++", python: "Python", javascript: "JavaScript" };

const en = {
  codeNames,
  about: {
    element:
      "For any page that allows scripts. Save the file in the same folder as your post’s page, and paste the snippet into the post.",
    iframe:
      "One HTML file that holds everything, and needs no copy of Upsolve. Save it in the same folder as your post’s page, and paste the snippet into the post.",
    picture: "For velog, Naver, Medium and GitHub. Save a picture, and upload it to your post.",
  },
  earlierCode:
    "This replay is of your earlier code. To share the code in the editor, close this and watch it run first.",
  heavy: (steps: number): string =>
    `Your readers will download all ${whole(steps)} steps, whatever range you choose. A smaller input makes a smaller file.`,
  pictures: "What to show",
  severalPictures: "Up to three pictures and three short rows fit. A phone shows the one that you chose first.",
  rows: (table: string): string => `Label for ${table}’s rows`,
  columns: (table: string): string => `Label for ${table}’s columns`,
  indices: (table: string): string => `Label for ${table}’s indices`,
  sentence: (step: number): string => `Your sentence for step ${whole(step)} (optional)`,
  sentences: "Your sentences",
  step: (step: number): string => `Step ${whole(step)}`,
  outside: (step: number): string => `Step ${whole(step)}, out of range`,
  strays: (count: number): string => `${counted(count, "sentence")} that you wrote for another run`,
  aboutStrays: "These are kept, but not published. Press one to give it to this step, if the step has no sentence yet.",
  restore: (count: number): string =>
    `Use the ${whole(count)} whose ${count === 1 ? "step is" : "steps are"} unchanged`,
  aboutStart: "Readers start on the step that the preview shows.",
  aboutCaption: "The caption shows on each step that has no sentence of yours.",
  unhosted: "Script needs a copy of Upsolve on the web, and this is not one. The Iframe tab needs none.",
  still: (length: number): string => `Still picture, for feeds: adds ${whole(length)} characters`,
  stillTooHeavy: "This picture is too large to put in a snippet, so a line of text is used instead.",
  place: "Address of the file, if it goes elsewhere",
  aboutPlace: {
    element: "A whole address, or a folder such as /files/. If that is on another site, the site must allow CORS.",
    iframe: "A whole address, or a folder such as /files/. It may be on another site.",
  },
  saveFile: { element: "Save the recording", iframe: "Save the HTML file" },
  holds: (file: string): string => `${file} holds all your code, its input and its output. Any reader can see them.`,
  stale: "You have changed something since you saved the file. Save it again, under the same name.",
  title: (language: string): string => `A recorded run of a ${language} program`,
  line: (line: number, code: string): string => `Line ${line}: ${code}`,
};

const ko: typeof en = {
  codeNames,
  about: {
    element: "스크립트를 허용하는 페이지용입니다. 파일을 글 페이지와 같은 폴더에 두고, 삽입 코드를 글에 붙여 넣으세요.",
    iframe:
      "HTML 파일 하나에 모두 담겨 있어 Upsolve를 따로 올리지 않아도 됩니다. 파일을 글 페이지와 같은 폴더에 두고, 삽입 코드를 글에 붙여 넣으세요.",
    picture: "velog, 네이버, Medium, GitHub용입니다. 그림을 저장해서 글에 올리세요.",
  },
  earlierCode: "고치기 전 코드의 실행 과정입니다. 지금 코드를 공유하려면 이 창을 닫고 실행 과정을 다시 보세요.",
  heavy: (steps) => `범위를 줄여도 독자는 ${whole(steps)}단계를 모두 내려받습니다. 입력을 줄이면 파일도 작아집니다.`,
  pictures: "보여 줄 그림",
  severalPictures: "그림 세 개와 짧은 배열 세 개까지 들어갑니다. 휴대폰에서는 먼저 고른 하나만 보입니다.",
  rows: (table) => `${table}의 행 이름`,
  columns: (table) => `${table}의 열 이름`,
  indices: (table) => `${table}의 인덱스 이름`,
  sentence: (step) => `${whole(step)}단계에 붙일 문장 (선택)`,
  sentences: "내가 쓴 문장",
  step: (step) => `${whole(step)}단계`,
  outside: (step) => `${whole(step)}단계, 범위 밖`,
  strays: (count) => `다른 실행에 써 둔 문장 ${whole(count)}개`,
  aboutStrays: "보관만 하고 내보내지는 않는 문장입니다. 지금 단계에 문장이 없을 때 하나를 누르면 여기에 붙습니다.",
  restore: (count) => `단계가 그대로인 ${whole(count)}개 가져오기`,
  aboutStart: "독자는 미리 보기에 나온 단계부터 보게 됩니다.",
  aboutCaption: "이 설명은 문장을 따로 쓰지 않은 단계마다 나옵니다.",
  unhosted: "스크립트 방식은 웹에 올려 둔 Upsolve가 있어야 합니다. 없다면 iframe 탭을 쓰세요.",
  still: (length) => `피드용 정지 이미지 넣기 (${whole(length)}자 늘어남)`,
  stillTooHeavy: "이 그림은 삽입 코드에 담기에 너무 커서 글 한 줄을 대신 넣습니다.",
  place: "파일을 다른 곳에 둔다면 그 주소",
  aboutPlace: {
    element: "전체 주소나 /files/ 같은 폴더를 입력하세요. 다른 사이트라면 그 사이트가 CORS를 허용해야 합니다.",
    iframe: "전체 주소나 /files/ 같은 폴더를 입력하세요. 다른 사이트여도 됩니다.",
  },
  saveFile: { element: "실행 기록 저장", iframe: "HTML 파일 저장" },
  holds: (file) => `${file} 파일에는 내 소스 코드 전체와 입력, 출력이 들어 있고, 독자 누구나 볼 수 있습니다.`,
  stale: "파일을 저장한 뒤에 바뀐 내용이 있습니다. 같은 이름으로 다시 저장하세요.",
  title: (language) => `${language} 프로그램의 실행 기록`,
  line: (line, code) => `${line}번 줄: ${code}`,
};

export type PublishWords = typeof en;
export const PUBLISH_WORDS = { en, ko };
