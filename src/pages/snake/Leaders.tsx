import type { ReactNode } from "react";
import { figure } from "../../common/words";
import type { Death } from "../../games/snake/tick";
import { RULEBOOK, snakeOf, type World } from "../../games/snake/world";
import { Chip, Strip } from "../../shell/ui/Strip";
import { Swatch } from "./sections";

interface LeadersProps {
  world: World;
  deaths: readonly Death[];
  you?: number;
  /** Under the user's name. */
  note?: string;
}

/** The user and the longest of the others, or a lone snake and how much it has filled. */
export function Leaders({ world, deaths, you, note }: LeadersProps): ReactNode {
  const lengths = [...world.snakes.map(({ id, name, body }) => ({ id, name, length: body.length })), ...deaths];
  const yours = lengths.find(({ id }) => id === you);
  const others = lengths.filter(({ id }) => id !== you).sort((a, b) => b.length - a.length);
  const cells = world.width * world.height;
  const { isAlone } = RULEBOOK[world.rules];
  const places = you === undefined ? ["longest", "second"] : ["longest rival"];
  return (
    <Strip label="Players">
      {you !== undefined && (
        <Chip
          badge={<Swatch rules={world.rules} id={you} you={you} />}
          name="You"
          note={note}
          figure={yours?.length ?? "–"}
          isActive={snakeOf(world, you) !== undefined}
        />
      )}
      {others.slice(0, places.length).map(({ id, name, length }, place) => (
        <Chip
          key={id}
          badge={<Swatch rules={world.rules} id={id} you={you} />}
          name={name}
          note={isAlone ? "length" : places[place]}
          figure={length}
        />
      ))}
      {isAlone && (
        <Chip
          name="Filled"
          note={`of ${figure(cells)} cells`}
          figure={`${Math.floor((100 * (lengths[0]?.length ?? 0)) / cells)}%`}
        />
      )}
    </Strip>
  );
}
