/** A press can bring an update, an ack and presence together, and none of those should wait. */
const BURST = { calls: 4, ms: 50 };

/** Past the first few calls of a burst, one stands for the rest. Or a slow phone would draw each entry, and fall behind. */
export function withoutBursts(draw: () => void): () => void {
  let calls = 0;
  function endPeriod() {
    const isOwed = calls > BURST.calls;
    calls = isOwed ? BURST.calls : 0;
    if (!isOwed) return;
    setTimeout(endPeriod, BURST.ms);
    draw();
  }
  return () => {
    if (calls === 0) setTimeout(endPeriod, BURST.ms);
    if (++calls <= BURST.calls) draw();
  };
}
