import { diceByRoller } from '../../../shared/history/hand-dice.ts';
import type { GameCommand } from '../../../shared/rules/commands.ts';
import { powerIdOf } from '../../../shared/rules/powers/power.ts';
import { AttackForm } from '../../actions/AttackForm.tsx';
import { CheckForm } from '../../actions/CheckForm.tsx';
import { ConvictionForm } from '../../actions/ConvictionForm.tsx';
import { CastForm } from '../../casting/CastForm.tsx';
import { isWhole } from '../../connection/index.ts';
import { InventionForm } from '../../ki/InventionForm.tsx';
import { TechniqueForm } from '../../ki/TechniqueForm.tsx';
import { SheetForm } from '../../sheet/SheetForm.tsx';
import { useTable } from '../../table/context.ts';
import type { Order } from '../../table/sends.ts';
import { Refusal } from '../../ui/Notice.tsx';
import { ORDERS, type OrderCommand } from '../orders/catalog.ts';
import { OrderForm } from '../orders/OrderForm.tsx';

interface AmendFormProps {
  initial: Order<GameCommand>;
  onSubmit: (order: Order<GameCommand>) => void;
}

const isOrder = (command: GameCommand): command is OrderCommand => command.type in ORDERS;

/** The form that makes this kind of command. */
export function AmendForm({ initial, onSubmit }: AmendFormProps) {
  const { characters, homemade } = useTable().state;
  const { command } = initial;
  const common = { onSubmit, amending: true };

  if (command.type === 'DefinePower' && command.power === undefined) {
    // With its id held, a mended name stays on the sheets that have taken the power since.
    const id = homemade.find((power) => power.id === powerIdOf(command.name))?.id;
    return <OrderForm {...common} initial={{ ...initial, command: { ...command, power: id } }} />;
  }
  if (isOrder(command)) {
    // Once it may be about several characters, each die must say whose it is.
    const dice = ORDERS[command.type].who === 'many' ? diceByRoller(command, initial.dice) : initial.dice;
    return <OrderForm {...common} initial={{ ...initial, command, dice }} />;
  }
  if (command.type === 'CreateCharacter') return <SheetForm {...common} initial={{ ...initial, command }} />;

  const character = characters[command.characterId];
  if (!character || !isWhole(character))
    return <Refusal message="Its character is not in the game. Redo the entry that made them first." />;
  const form = { ...common, character };

  switch (command.type) {
    case 'UpdateCharacter':
      return <SheetForm {...form} initial={{ ...initial, command }} />;
    case 'CastPower':
      return <CastForm {...form} initial={{ ...initial, command }} />;
    case 'Attack':
      return <AttackForm {...form} initial={{ ...initial, command }} />;
    case 'RollCheck':
      return <CheckForm {...form} initial={{ ...initial, command }} />;
    case 'SpendConviction':
      return <ConvictionForm {...form} initial={{ ...initial, command }} />;
    case 'UseTechnique':
      return <TechniqueForm {...form} initial={{ ...initial, command }} />;
    case 'AttemptKiInvention':
    case 'LearnFromTeacher':
      return <InventionForm {...form} initial={{ ...initial, command }} />;
  }
}
