import "./cramped.css";

/** In rem: the least that the usual layout needs. It is 320×568 or 568×300 at the usual font size. */
const NEEDS = { width: 20, sideways: { width: 35.5, height: 18.75 } };

/**
 * Gives the page the class `cramped` while large text or zoom leaves it too little room. A media query in rem
 * would miss a font size that a style sheet of the user has set.
 */
export function markCrampedScreens(): void {
  const root = document.documentElement;
  const ruler = document.body.appendChild(document.createElement("div"));
  ruler.className = "rem-ruler";

  function update(): void {
    const rem = ruler.offsetWidth;
    const [width, height] = [root.clientWidth / rem, root.clientHeight / rem];
    const isShort = width > height && (width < NEEDS.sideways.width || height < NEEDS.sideways.height);
    root.classList.toggle("cramped", width < NEEDS.width || isShort);
  }

  update();
  new ResizeObserver(update).observe(ruler);
  addEventListener("resize", update);
}
