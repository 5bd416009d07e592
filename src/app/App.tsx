import { lazy, type ReactNode, Suspense, useEffect, useLayoutEffect } from "react";
import { useStore } from "zustand";
import type { Router } from "../shell/state/router";
import { useShell } from "../shell/ui/context";
import type { ShownPage } from "../shell/ui/entry";
import { Theatre } from "../shell/ui/Stage";
import styles from "./App.module.css";
import { Boundary, Crash } from "./Boundary";
import { Header } from "./Header";
import { Home } from "./Home";
import { Notices } from "./Notices";
import { entryOf } from "./pages";
import { EmbedCorner } from "./sharing";

/** Few links bring code, so this is no part of the first script. */
const Offer = lazy(() => import("./Offer"));

export function App({ router, isEmbedded }: { router: Router<ShownPage>; isEmbedded: boolean }): ReactNode {
  const { route, page, loadFault, offer } = useStore(router);
  const entry = entryOf(route);
  const theme = useStore(useShell().settings, (settings) => settings.theme);
  useLayoutEffect(() => {
    Object.assign(document.documentElement.dataset, { theme, colour: entry?.colour ?? "blue" });
    if (isEmbedded) document.documentElement.dataset.bare = "embedded";
  }, [theme, entry, isEmbedded]);
  useEffect(() => {
    document.title = entry ? `${entry.title} · plyground` : "plyground: a playground for game search";
  }, [entry]);
  // A link may lie far down the settings, and what it opens is at the top.
  useEffect(() => {
    const toTop = (): void => scrollTo(0, 0);
    history.scrollRestoration = "manual";
    addEventListener("hashchange", toTop);
    return () => removeEventListener("hashchange", toTop);
  }, []);

  return (
    <>
      {!isEmbedded && <Header entry={entry} router={router} />}
      <main className={styles.main}>
        <Notices />
        {entry && <h1 className="unseen">{entry.title}</h1>}
        <Boundary key={route}>
          <Suspense>
            {offer && <Offer offer={offer} onDecline={() => router.setState({ offer: undefined })} />}
          </Suspense>
          {!entry && <Home unknownRoute={route} />}
          {loadFault !== undefined && <Crash error={loadFault} />}
          <Theatre>
            <Suspense>{page && <page.View />}</Suspense>
          </Theatre>
        </Boundary>
        {isEmbedded && <EmbedCorner router={router} />}
      </main>
    </>
  );
}
