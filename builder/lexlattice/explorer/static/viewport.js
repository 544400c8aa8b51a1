// Pan and zoom for a drawing, by mouse, wheel or two fingers.

const SMALLEST = 0.03;
const LARGEST = 4;
const MARGIN = 10;
const DRAG_DISTANCE = 4;

export class Viewport {
  x = 0;
  y = 0;
  scale = 1;
  #pointers = new Map();
  #travelled = 0;

  constructor(element) {
    this.element = element;
    element.addEventListener("wheel", (event) => {
      event.preventDefault();
      const rate = event.ctrlKey ? 0.01 : 0.0015; // a trackpad's pinch comes with ctrlKey
      this.zoom(Math.exp(-event.deltaY * rate), this.#place(event));
    });
    element.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      this.#pointers.set(event.pointerId, this.#place(event));
      this.#travelled = 0;
    });
    addEventListener("pointermove", (event) => this.#move(event));
    for (const type of ["pointerup", "pointercancel"]) {
      addEventListener(type, (event) => this.#pointers.delete(event.pointerId));
    }
  }

  get dragged() {
    return this.#travelled > DRAG_DISTANCE;
  }

  get middle() {
    return { x: this.element.clientWidth / 2, y: this.element.clientHeight / 2 };
  }

  /** Takes over the SVG now in the element. */
  adopt() {
    const svg = this.element.querySelector("svg");
    this.size = { width: svg.viewBox.baseVal.width, height: svg.viewBox.baseVal.height };
    svg.removeAttribute("viewBox");
    this.layer = document.createElementNS(svg.namespaceURI, "g");
    this.layer.append(...svg.children);
    svg.append(this.layer);
    this.pan(0, 0);
  }

  /** Shows the whole drawing, or its top middle if that would take a scale below `least`. */
  fit(least = SMALLEST) {
    const { width, height } = this.size;
    const { x, y } = this.middle;
    const fitting = Math.min((2 * x) / width, (2 * y) / height, 1.35);
    this.scale = Math.max(fitting, least);
    this.x = x - (width * this.scale) / 2;
    this.y = 0;
    this.settle();
  }

  centreOf(node) {
    const { x, y, width, height } = node.getBoundingClientRect();
    return this.#place({ clientX: x + width / 2, clientY: y + height / 2 });
  }

  bring(node, place) {
    const now = this.centreOf(node);
    this.pan(place.x - now.x, place.y - now.y);
  }

  /** Moves, and if need be zooms out, as little as it takes to show all these nodes. */
  include(nodes) {
    const frame = this.element.getBoundingClientRect();
    const bounds = () => {
      const boxes = nodes.map((node) => node.getBoundingClientRect());
      const [left, top] = ["left", "top"].map((side) => Math.min(...boxes.map((box) => box[side])) - MARGIN);
      const [right, bottom] = ["right", "bottom"].map((side) => Math.max(...boxes.map((box) => box[side])) + MARGIN);
      return { left, top, right, bottom };
    };
    let box = bounds();
    this.zoom(Math.min(1, frame.width / (box.right - box.left), frame.height / (box.bottom - box.top)));
    box = bounds();
    const shift = (low, high) => Math.max(0, frame[low] - box[low]) + Math.min(0, frame[high] - box[high]);
    this.pan(shift("left", "right"), shift("top", "bottom"));
  }

  /** Pans as little as it takes to leave no empty band beside a drawing that overflows. */
  settle() {
    const within = (offset, spare) => (spare > 0 ? spare / 2 : Math.min(0, Math.max(spare, offset)));
    this.x = within(this.x, this.element.clientWidth - this.size.width * this.scale);
    this.y = within(this.y, this.element.clientHeight - this.size.height * this.scale);
    this.pan(0, 0);
  }

  pan(dx, dy) {
    this.x += dx;
    this.y += dy;
    this.layer.setAttribute("transform", `translate(${this.x} ${this.y}) scale(${this.scale})`);
  }

  zoom(factor, about = this.middle) {
    const scale = Math.min(LARGEST, Math.max(SMALLEST, this.scale * factor));
    const growth = scale / this.scale - 1;
    this.scale = scale;
    this.pan((this.x - about.x) * growth, (this.y - about.y) * growth);
  }

  #place({ clientX, clientY }) {
    const { x, y } = this.element.getBoundingClientRect();
    return { x: clientX - x, y: clientY - y };
  }

  #move(event) {
    const from = this.#pointers.get(event.pointerId);
    if (!from) return;
    const to = this.#place(event);
    this.#pointers.set(event.pointerId, to);
    this.#travelled += distance(from, to);
    const other = [...this.#pointers.values()].find((place) => place !== to);
    if (other) this.zoom(distance(to, other) / (distance(from, other) || 1), other);
    else this.pan(to.x - from.x, to.y - from.y);
  }
}

const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
