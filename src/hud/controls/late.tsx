import type { FunctionComponent, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

/** A panel whose code is fetched when it is first opened. */
export function late<P extends object>(load: () => Promise<FunctionComponent<P>>): FunctionComponent<P> {
  let Loaded: FunctionComponent<P> | undefined;
  return (props): VNode | null => {
    const [hasFailed, setFailed] = useState<boolean>();
    useLayoutEffect(() => {
      if (Loaded) return;
      load().then(
        (component) => {
          Loaded = component;
          setFailed(false);
        },
        () => setFailed(true),
      );
    }, []);
    if (Loaded) return <Loaded {...props} />;
    return hasFailed ? (
      <p class="panel bad mistake" role="alert">
        This panel could not be fetched. Check the connection, and reload the page.
      </p>
    ) : null;
  };
}
