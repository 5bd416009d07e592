import { twoPlayerPage } from "../../views/twoPlayer/page";
import { createTicTacToe } from "./state";

export default twoPlayerPage(createTicTacToe);
