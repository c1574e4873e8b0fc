/** An element that tells its content its own size, as --width and --height. Older browsers lack container queries. */

const observer = new ResizeObserver((entries) => {
  for (const { target, contentRect } of entries) {
    const { style } = /** @type {HTMLElement} */ (target);
    style.setProperty("--width", `${contentRect.width}px`);
    style.setProperty("--height", `${contentRect.height}px`);
  }
});

customElements.define(
  "measured-box",
  class extends HTMLElement {
    connectedCallback() {
      observer.observe(this);
    }

    disconnectedCallback() {
      observer.unobserve(this);
    }
  },
);
