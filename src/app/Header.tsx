import type { ReactNode } from "react";
import { changeSettings, useSettings } from "../shell/state/settings";
import { IconButton } from "../shell/ui/Icon";
import styles from "./App.module.css";
import { KeysHelp } from "./KeysHelp";
import { ROUTES, type Route } from "./routes";

const NEXT_THEME = { system: "light", light: "dark", dark: "system" } as const;

export function Header({ route }: { route?: Route }): ReactNode {
  const theme = useSettings((settings) => settings.theme);
  return (
    <header className={styles.header}>
      <a className={styles.brand} href="#/">
        <img src="./icon.svg" alt="" width={26} height={26} />
        plyground
      </a>
      <nav aria-label="Pages">
        {ROUTES.map(({ path, title }) => (
          <a key={path} href={`#/${path}`} aria-current={path === route?.path ? "page" : undefined}>
            {title}
          </a>
        ))}
      </nav>
      <div className={styles.tools}>
        <IconButton
          icon={theme}
          label={`Theme: ${theme}. Switch to ${NEXT_THEME[theme]}`}
          onClick={() => changeSettings({ theme: NEXT_THEME[theme] })}
        />
        <KeysHelp route={route} />
      </div>
    </header>
  );
}
