// Replaces MutationObserver within PyScript, which would inspect every change to the page, in every frame,
// for new scripts and py-* attributes. Our one script is there from the start.
export class MutationObserver {
  observe() {}
}
