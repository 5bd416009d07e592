import { type ReactNode, useRef } from "react";
import { useStore } from "zustand";
import type { Router } from "../shell/state/router";
import { useShell } from "../shell/ui/context";
import type { PageEntry, ShownPage } from "../shell/ui/entry";
import { Icon, IconButton } from "../shell/ui/Icon";
import styles from "./App.module.css";
import { KeysHelp } from "./KeysHelp";
import { PAGE_GROUPS } from "./pages";
import { ShareButtons, useProjector } from "./sharing";

const NEXT_THEME = { system: "light", light: "dark", dark: "system" } as const;

/** One row. Where that is too narrow for the pages and the tools, they are a menu under the page's title. */
export function Header({ entry, router }: { entry?: PageEntry; router: Router<ShownPage> }): ReactNode {
  const { settings } = useShell();
  const theme = useStore(settings, (each) => each.theme);
  const [isProjected, project] = useProjector();
  const menu = useRef<HTMLDivElement>(null);
  const closeMenu = (): void => void menu.current?.togglePopover(false);

  if (isProjected)
    return (
      <header className={styles.corner}>
        <IconButton icon="shrink" label="Leave full screen" onClick={() => project(false)} />
      </header>
    );
  return (
    <header className={styles.header}>
      <a className={styles.brand} href="#/" aria-label="plyground">
        <img src="./icon.svg" alt="" width={26} height={26} />
        <span>plyground</span>
      </a>
      <button type="button" className={`quiet ${styles.opener}`} popoverTarget="menu">
        <span className="unseen">Menu: </span>
        {entry?.title ?? "plyground"}
        <Icon name="down" />
      </button>
      <div ref={menu} id="menu" className={styles.menu} popover="auto">
        <nav aria-label="Pages" onClickCapture={closeMenu}>
          <a className={styles.home} href="#/">
            Home
          </a>
          {Object.entries(PAGE_GROUPS).map(([group, pages]) => (
            <div key={group} className={styles.group}>
              <small id={`group-${group}`}>{group}</small>
              <ul aria-labelledby={`group-${group}`}>
                {pages.map(({ route, title, colour }) => (
                  <li key={route} data-colour={colour}>
                    <a href={`#/${route}`} aria-current={route === entry?.route ? "page" : undefined}>
                      {title}
                    </a>
                  </li>
                ))}
              </ul>
            </div>
          ))}
        </nav>
        <div className={styles.tools}>
          {entry && <ShareButtons router={router} />}
          {entry && (
            <button type="button" className="quiet" title="Full screen" onClick={() => project(true)}>
              <Icon name="expand" /> <span className={styles.spelled}>Full screen</span>
            </button>
          )}
          <button
            type="button"
            className="quiet"
            title={`Switch to the ${NEXT_THEME[theme]} theme`}
            data-toggles
            onClick={() => settings.update((old) => ({ ...old, theme: NEXT_THEME[theme] }))}
          >
            <Icon name={theme} /> <span className={styles.spelled}>Theme: {theme}</span>
          </button>
        </div>
      </div>
      <KeysHelp entry={entry} />
    </header>
  );
}
