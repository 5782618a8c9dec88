/** From a path as a script writes it, such as `/tables/${id}/hint`, to that route's answer. */

import type { paths } from "./types.js";

type Method = "get" | "post" | "patch" | "put" | "delete";

/** "/api/tables/{table_id}/hint" becomes `/tables/${string}/hint`. */
type Written<Route> = Route extends `/api${infer Path}` ? Filled<Path> : never;

type Filled<Path extends string> = Path extends `${infer Before}{${string}}${infer After}`
  ? `${Before}${string}${Filled<After>}`
  : Path;

type WithoutQuery<P> = P extends `${infer Path}?${string}` ? Path : P;

/** Exactly, since `/tables/${string}` would also match every longer path. */
type IsSame<A, B> = [A, B] extends [B, A] ? true : false;

type JsonOf<Operation> = Operation extends {
  responses: { 200: { content: { "application/json": infer Json } } };
}
  ? Json
  : never;

type RouteWith<M extends Method> = {
  [Route in keyof paths]: paths[Route][M] extends undefined ? never : Route;
}[keyof paths];

export type Path<M extends Method> = Written<RouteWith<M>> | `${Written<RouteWith<M>>}?${string}`;

export type Answer<M extends Method, P> = P extends string
  ? {
      [Route in keyof paths]: IsSame<Written<Route>, WithoutQuery<P>> extends true
        ? JsonOf<paths[Route][M]>
        : never;
    }[keyof paths]
  : never;
