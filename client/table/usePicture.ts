import { createContext, use, useEffect, useState } from 'react';
import { required } from '../../shared/required.ts';
import { ApiError, getPicture } from '../connection/http.ts';
import type { Access } from '../connection/links.ts';

const RETRY_MS = 5000;

interface Source {
  /** Whose token fetches pictures. */
  access: Access;
  /** The entry that is being replayed, if one is. */
  at?: number;
  /** A saved file's own pictures. It fetches none. */
  held?: ReadonlyMap<string, string>;
}

export const PictureSource = createContext<Source | null>(null);

/** By token too, so that nothing fetched as the GM shows in the players' view. */
const urls = new Map<string, Promise<string>>();
const keyOf = ({ token }: Access, id: string) => `${token} ${id}`;

/** A picture that this page has just sent. It may not be on show yet, and then a player could not fetch it. */
export const rememberPicture = (access: Access, id: string, file: Blob) =>
  void urls.set(keyOf(access, id), Promise.resolve(URL.createObjectURL(file)));

function load(access: Access, id: string, at?: number): Promise<string> {
  const key = keyOf(access, id);
  const url =
    urls.get(key) ??
    getPicture(access, id, at).then(async (response) => URL.createObjectURL(await response.blob()));
  urls.set(key, url);
  url.catch(() => urls.delete(key));
  return url;
}

/** An address for an `img`. Nothing, while it loads or if the picture has been removed. */
export function usePicture(id: string | null | undefined): string | undefined {
  const { access, at, held } = required(use(PictureSource), 'source of pictures');
  const [loaded, setLoaded] = useState<{ key: string; url: string }>();
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    if (!id || held) return;
    let wanted = true;
    let timer: number | undefined;
    load(access, id, at).then(
      (url) => wanted && setLoaded({ key: keyOf(access, id), url }),
      (error: unknown) => {
        const isGone = error instanceof ApiError && error.code === 'not-found';
        if (wanted && !isGone) timer = window.setTimeout(() => setAttempt(attempt + 1), RETRY_MS);
      },
    );
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [access, id, at, held, attempt]);

  if (held) return held.get(id ?? '');
  return id && loaded?.key === keyOf(access, id) ? loaded.url : undefined;
}
