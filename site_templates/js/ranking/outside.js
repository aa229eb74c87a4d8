// The ranking for `rulebinder search`, which runs it with no page and can only reach globals.
import { readNames } from "./names.js";
import { rank } from "./rank.js";
import { wordsOf } from "./spelling.js";
import { Vocabulary } from "./vocabulary.js";

Object.assign(globalThis, { rank, readNames, Vocabulary, wordsOf });
