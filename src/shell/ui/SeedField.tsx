import type { ReactNode } from "react";
import { MAX_SEED } from "../../common/random";
import { NumberField } from "./controls";

export function SeedField({ value, onChange }: { value: number; onChange(seed: number): void }): ReactNode {
  return <NumberField label="Seed" value={value} least={0} most={MAX_SEED} onChange={onChange} />;
}
