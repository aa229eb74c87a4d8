// The tracker's stylesheet, and that of the parts of a sheet that it shows.
import { styled as sheetStyled, withStylesheet } from "../sheet/styles.js";

export const styled = Promise.all([sheetStyled, withStylesheet(new URL("./fight.css", import.meta.url))]);
