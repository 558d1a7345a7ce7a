import { useTable } from '../../table/index.ts';
import { Button, Dialog, Empty } from '../../ui/index.ts';
import { useOpenForm } from '../common/controls/useOpenForm.tsx';
import '../../ui/page/settings.css';

export function HomemadeDialog({ onClose }: { onClose: () => void }) {
  const { homemade } = useTable().state;
  const open = useOpenForm();
  return (
    <Dialog wide title="Home-made powers" onClose={onClose}>
      {homemade.length === 0 && <Empty title="None is left" />}
      <ul className="settings-list" aria-label="Home-made powers">
        {homemade.map(({ id, ...power }) => (
          <li key={id}>
            <div>
              <b className="story">{power.name}</b>
              <p className="hint">{power.text}</p>
            </div>
            <div className="row">
              <Button
                small
                icon="pencil"
                aria-label={`Change or rename ${power.name}`}
                onClick={() => open({ type: 'DefinePower', ...power, power: id })}
              >
                Change or rename
              </Button>
              <Button
                small
                variant="danger"
                icon="trash"
                aria-label={`Remove ${power.name}`}
                onClick={() => open({ type: 'RemovePower', power: id })}
              >
                Remove
              </Button>
            </div>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
