// The stability slider. Its figures follow the hand at once; the list follows from the server.

const panel = document.querySelector(".threshold");
const steps = JSON.parse(panel.dataset.steps);
const slider = panel.querySelector("input[type=range]");
const marker = panel.querySelector("line");

function display() {
  const step = steps[slider.valueAsNumber];
  for (const output of panel.querySelectorAll("[data-figure]")) {
    output.textContent = step[output.dataset.figure];
  }
  slider.ariaValueText = `${step.count}, down to stability ${step.stability}`;
  marker.setAttribute("transform", `translate(${slider.value})`);
  return step;
}

slider.addEventListener("input", () => {
  slider.form.elements.top.value = display().top;
});
display();
