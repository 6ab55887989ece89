import { typeset } from "./maths.js";

typeset(document);
