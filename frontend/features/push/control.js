/** A button that asks for notifications, for any page on which a player has to wait. */

import { addStylesheet, button, html, nothing } from "../../lib/html.js";
import { _ } from "../../lib/i18n.js";
import { render } from "../../lib/render.js";
import { check, listeners, pushStatus, turnOn } from "./device.js";

const CONFIRMATION_MS = 6000;

/** It keeps itself up to date, and is `hidden` once notifications are on. There must be a player. */
class TellMe extends HTMLElement {
  #problem = "";
  #isConfirming = false;

  connectedCallback() {
    listeners.add(this.#render);
    this.#render();
    check();
  }

  disconnectedCallback() {
    listeners.delete(this.#render);
  }

  #press = async () => {
    if (pushStatus() === "turning-on") return;
    this.#isConfirming = true;
    this.#problem = await turnOn();
    this.#render();
    // At the table the sentence lies over the cards, so any tap puts it away.
    if (this.#problem) addEventListener("click", this.#clear, { once: true, capture: true });
    else setTimeout(this.#clear, CONFIRMATION_MS);
  };

  #clear = () => {
    this.#problem = "";
    this.#isConfirming = false;
    this.#render();
  };

  #render = () => {
    const status = pushStatus();
    const isOn = status === "on";
    if (isOn) this.#problem = "";
    this.hidden = status === "unknown" || (isOn && !this.#isConfirming);
    const offer = button(this.getAttribute("label"), this.#press, {
      disabled: status === "turning-on",
    });
    const text = isOn ? _("Notifications are on for this device.") : this.#problem;
    render(html`${isOn ? nothing : offer}<small aria-live="polite">${text}</small>`, this);
  };
}

addStylesheet("features/push/control.css");
customElements.define("tell-me", TellMe);
// The player may come back from the browser's settings, or from another tab that has asked.
document.addEventListener("visibilitychange", () => !document.hidden && listeners.size && check());
