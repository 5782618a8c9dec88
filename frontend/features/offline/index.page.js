/** The static copy's root sends the browser on: to the table, or to `?page=guide/`, in its language. */

import { element } from "../../lib/html.js";
import { wantedLanguage } from "./language.js";

/** @type {{ languages: string[], pages: string[] }} */
const { languages, pages } = JSON.parse(element("#offered").textContent);
const address = new URL(location.href);
const page = pages.find((each) => each === address.searchParams.get("page")) ?? "";

// Deleting would also turn "?tutorial" into "?tutorial=".
if (address.searchParams.has("page")) address.searchParams.delete("page");
location.replace(`${wantedLanguage(languages)}/${page}${address.search}${address.hash}`);
