import type { JSX } from "preact";
import { clientWith, needsToken, setToken } from "../live/session.ts";
import { Result } from "../live/states.tsx";
import { useAction } from "../live/use-action.ts";
import { Brand, PageTitle } from "../parts/page-title.tsx";

export function SignIn(): JSX.Element {
  const action = useAction();
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const typed = String(new FormData(event.target as HTMLFormElement).get("token")).trim();
    void action.run(async () => {
      await clientWith(typed)
        .outline()
        .catch((error) => {
          throw needsToken(error) ? new Error("That is not the token. Check it and try again.") : error;
        });
      setToken(typed);
      return undefined;
    });
  }
  return (
    <main class="sign-in">
      <Brand />
      <form class="card" method="post" onSubmit={submit}>
        <PageTitle title="Sign in" about="This service needs its EBBLINE_TOKEN. It is kept until you close this tab." />
        <label>
          Token
          <input name="token" type="password" required pattern=" *[!-~]+ *" autoComplete="current-password" />
        </label>
        <button type="submit" class="primary">
          Sign in
        </button>
        <Result of={action} />
      </form>
    </main>
  );
}
