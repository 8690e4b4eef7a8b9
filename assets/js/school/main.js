// What game/web/school needs of JavaScript: the editor, and the start of a worker.

import { startWorker } from "../worker/page.js";
import { Editor } from "./editor.js";

window.school = { Editor, startWorker };
