import { Component } from "preact";

/** Redraws only when its props change, which keeps N = 32 at the screen's frame rate. */
export abstract class Pure<P extends object> extends Component<P> {
  override shouldComponentUpdate(next: P): boolean {
    return Object.entries(next).some(([name, value]) => value !== this.props[name as keyof P]);
  }
}
