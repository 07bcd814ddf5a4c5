import { download } from "../keep/files";
import type { Host } from "../keep/host";

interface Props {
  host: Host;
  onRisk: () => void;
  onKeep: () => void;
}

/** Says that the game is not safe here, and offers its file. */
export function Trouble({ host, onRisk, onKeep }: Props) {
  const { isDeleted, trouble, takesRisk, title } = host;
  if (!trouble) return null;
  return (
    <div class="trouble" role="alert">
      <p>{takesRisk ? "The game is not stored." : `${trouble} Keep the game as a file.`}</p>
      <button onClick={() => download(title, "txt", host.text)}>Download the file</button>
      {isDeleted && <button onClick={onKeep}>Store it again</button>}
      {!isDeleted && !takesRisk && <button onClick={onRisk}>Play on unstored</button>}
    </div>
  );
}
