// What stands for a widget in a browser that cannot run one. It uses nothing that such a browser lacks.

const NOTICES = {
  en: "This browser is too old to show this picture live.",
  ko: "브라우저가 너무 오래되어 이 그림을 실행할 수 없습니다.",
};

/** Each widget, now or later, keeps its link or still picture and says why that is all. */
export function defineNotices(ids: readonly string[]): void {
  for (const id of ids.filter((id) => !customElements.get(`upsolve-${id}`))) {
    class Notice extends HTMLElement {
      connectedCallback(): void {
        if (this.shadowRoot) return;
        const notice = document.createElement("p");
        notice.textContent = this.closest<HTMLElement>("[lang]")?.lang.startsWith("ko") ? NOTICES.ko : NOTICES.en;
        const slots = ["", "caption"].map((name) => Object.assign(document.createElement("slot"), { name }));
        this.attachShadow({ mode: "open" }).append(...slots, notice);
      }
    }
    customElements.define(`upsolve-${id}`, Notice);
  }
}
