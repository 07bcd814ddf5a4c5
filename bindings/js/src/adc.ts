import { type Content, Resource } from "./base.js";
import * as c from "./generated/native.js";
import { Length, type LengthLike, lengthOf, type Point, type PointLike } from "./length.js";
import { pointOf, toMicrometres, toPoint } from "./length.js";
import { type RulesLike, toRules } from "./rules.js";
import { toBytes } from "./runtime.js";

export interface AdcOptions<Message> {
  /** Whatever he is to carry. */
  message?: Message;
  /** "clausewitz" unless given. */
  rules?: RulesLike;
}

function isLength(target: LengthLike | PointLike): target is LengthLike {
  return typeof target !== "object" || target instanceof Length;
}

/** A rider for a turn loop of one's own. He starts with a full turn's actions. */
export class Adc<Message = unknown> extends Resource {
  /** @internal */
  readonly handle: c.Adc;
  message: Message | undefined;

  /** Sends him by tape: he knows only how far he has to go. */
  constructor(distance: LengthLike, options?: AdcOptions<Message>);
  /** Sends him across a map. */
  constructor(target: PointLike, options: AdcOptions<Message> & { start: PointLike });
  /** @internal */
  constructor(handle: c.Adc, options: AdcOptions<Message>);
  constructor(
    target: LengthLike | PointLike | c.Adc,
    { message, rules, start }: AdcOptions<Message> & { start?: PointLike } = {},
  ) {
    super();
    this.message = message;
    if (target instanceof c.Adc) {
      this.handle = target;
    } else if (isLength(target) && !start) {
      this.handle = c.adcNewByTape(toRules(rules).handle, toMicrometres(target), 0);
    } else if (!isLength(target) && start) {
      this.handle = c.adcNewOnMap(toRules(rules).handle, toPoint(start), toPoint(target), 0);
    } else {
      throw new TypeError("give either a distance, or a target's place and a start");
    }
  }

  /** Reads what `toText` gave, and hands him his message again. */
  static fromText<Message>(text: Content, message?: Message): Adc<Message> {
    return new Adc(c.adcRead(toBytes(text)), { message });
  }

  /** Where he is, his pace and the actions that he has left, but not his message. */
  toText(): string {
    return c.adcWrite(this.handle);
  }

  /** Whether he has delivered his message. */
  get arrived(): boolean {
    return c.adcState(this.handle).arrived !== 0;
  }

  /** His actions left this turn. */
  get actions(): number {
    return c.adcState(this.handle).actions;
  }

  /** How far he has to go. */
  get distance(): Length {
    return lengthOf(c.adcState(this.handle).distance);
  }

  /** Where he is; null by tape. */
  get place(): Point | null {
    const { onMap, place } = c.adcState(this.handle);
    return onMap ? pointOf(place) : null;
  }

  /** Tells him where his target is now, or by tape how far. */
  aim(target: LengthLike | PointLike): void {
    if (isLength(target)) c.adcMeasure(this.handle, toMicrometres(target));
    else c.adcAim(this.handle, toPoint(target));
  }

  /** Rides for some actions, or all that he has left, and says whether he has arrived. */
  ride(actions = Math.max(this.actions, 1)): boolean {
    c.adcRide(this.handle, actions);
    return this.arrived;
  }

  /** Begins a turn: he has all his actions again. */
  nextTurn(): void {
    c.adcNextTurn(this.handle);
  }

  copy(): Adc<Message> {
    return new Adc(c.adcClone(this.handle), { message: this.message });
  }
}
