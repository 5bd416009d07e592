import { twoPlayerPage } from "../../views/twoPlayer/page";
import { createFourInARow } from "./state";

export default twoPlayerPage(createFourInARow);
