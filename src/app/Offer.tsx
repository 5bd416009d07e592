import type { ReactNode } from "react";
import { useStore } from "zustand";
import type { Router } from "../shell/state/router";
import type { ShownPage } from "../shell/ui/entry";
import { Logs } from "../shell/ui/panel";
import styles from "./App.module.css";

export default function Offer({ router }: { router: Router<ShownPage> }): ReactNode {
  const offer = useStore(router, (state) => state.offer);
  if (!offer) return null;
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
        <button type="button" onClick={() => router.setState({ offer: undefined })}>
          No, thanks
        </button>
      </div>
    </section>
  );
}
