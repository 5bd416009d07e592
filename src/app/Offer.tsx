import type { ReactNode } from "react";
import type { RouterState } from "../shell/state/router";
import { Logs } from "../shell/ui/panel";
import styles from "./App.module.css";

interface OfferProps {
  offer: NonNullable<RouterState<unknown>["offer"]>;
  onDecline(): void;
}

export default function Offer({ offer, onDecline }: OfferProps): ReactNode {
  return (
    <section className={`card stack ${styles.sheet}`} aria-label="Code in this link">
      <h2>This link brings code that someone wrote</h2>
      <p className="muted">
        It has not run. It would run in a sandbox, with no access to the page, the network or your other bots.
      </p>
      <Logs lines={offer.bots.map(({ name, source }) => `// ${name}\n${source}`)} />
      <div className="row">
        <button type="button" className="primary" onClick={offer.accept}>
          Save a copy and open the link
        </button>
        <button type="button" onClick={onDecline}>
          No, thanks
        </button>
      </div>
    </section>
  );
}
