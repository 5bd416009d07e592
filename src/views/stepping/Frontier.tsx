// The nodes that wait, the next one first: as a row under a drawing, or as a table beside it.
import type { ReactNode } from "react";
import { figure } from "../../common/words";
import { Row, Scroller, Table } from "../../shell/ui/panel";
import styles from "./stepping.module.css";

const MOST_SHOWN = 30;
const TITLE = "Frontier, next first";

interface NodesProps {
  nodes: readonly number[];
  /** A node's name, and then its figures. */
  cellsOf(node: number): readonly ReactNode[];
}

interface TableProps extends NodesProps {
  /** The headings of the figures. */
  columns: readonly string[];
}

export function FrontierRow({ nodes, cellsOf }: NodesProps): ReactNode {
  return (
    <Scroller label="Frontier" className={styles.row}>
      <small>{nodes.length > 0 ? TITLE : "The frontier is empty"}</small>
      {nodes.slice(0, MOST_SHOWN).map((node) => (
        <span key={node}>
          <b>{cellsOf(node)[0]}</b> <small>{cellsOf(node)[1]}</small>
        </span>
      ))}
      {nodes.length > MOST_SHOWN && <small>and {nodes.length - MOST_SHOWN} more</small>}
    </Scroller>
  );
}

export function FrontierTable({ nodes, ...table }: TableProps): ReactNode {
  return (
    <>
      <NodeTable {...table} title={TITLE} nodes={nodes.slice(0, MOST_SHOWN)} />
      {nodes.length > MOST_SHOWN && <small>And {figure(nodes.length - MOST_SHOWN)} more.</small>}
    </>
  );
}

export function NodeTable({ title, columns, nodes, cellsOf }: TableProps & { title: string }): ReactNode {
  if (nodes.length === 0) return null;
  return (
    <Scroller label={title} isShort>
      <Table columns={[title, ...columns]}>
        {nodes.map((node) => (
          <Row key={node} cells={cellsOf(node)} />
        ))}
      </Table>
    </Scroller>
  );
}
