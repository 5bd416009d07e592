import { type ReactNode, Suspense, useEffect, useLayoutEffect, useSyncExternalStore } from "react";
import { HomePage } from "../pages/home/HomePage";
import { splitHash } from "../shell/state/formats/link";
import { useSettings } from "../shell/state/settings";
import styles from "./App.module.css";
import { Boundary } from "./Boundary";
import { Header } from "./Header";
import { Notices } from "./Notices";
import { ROUTES } from "./routes";

function onHashChange(listener: () => void): () => void {
  addEventListener("hashchange", listener);
  return () => removeEventListener("hashchange", listener);
}

export function App(): ReactNode {
  const path = useSyncExternalStore(onHashChange, () => splitHash(location.hash).route);
  const route = ROUTES.find((each) => each.path === path);
  const theme = useSettings((settings) => settings.theme);
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);
  useEffect(() => {
    document.title = route ? `${route.title} · plyground` : "plyground: a playground for game search";
    scrollTo(0, 0);
  }, [route]);

  return (
    <>
      <Header route={route} />
      <main className={styles.main}>
        <Notices />
        <Boundary key={path}>
          <Suspense>{route ? <route.Page /> : <HomePage unknownPath={path} />}</Suspense>
        </Boundary>
      </main>
    </>
  );
}
