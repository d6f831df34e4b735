import { Controller, Param, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { type Caller, Who } from '../../platform/auth/caller';
import { Operation } from '../../platform/http/operation';
import { asciiJson } from '../../proof/ascii-json';
import { ENTRY_INDEX, ROLL_ID } from './entry.dto';
import { Origin } from './origin';
import { ReceiptParams, ReceiptView, ShareView, VerificationView } from './proof.dto';
import { ReceiptsService } from './receipts.service';

const section = 'Audit';

function asFile(receipt: ReceiptView, reply: FastifyReply): string {
  void reply.type('application/json; charset=utf-8');
  return `${asciiJson(receipt)}\n`;
}

@Controller()
export class ReceiptsController {
  constructor(private readonly receipts: ReceiptsService) {}

  @Operation({
    id: 'rollReceipt',
    route: 'GET /v1/rolls/{id}/receipt',
    section,
    summary: 'Get a roll’s receipt',
    description:
      'Save it, and check it offline with `wild-die verify` or the page at `/verify`. It covers the roll’s whole entry, such as a batch or an attack, and the earlier forms of an amended roll. A roll that was made without a key has a receipt too.',
    access: 'anyone',
    readsPublicLog: true,
    answers: ReceiptView,
    params: ROLL_ID,
  })
  async rollReceipt(
    @Who() caller: Caller,
    @Param('id') roll: string,
    @Query() params: ReceiptParams,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<string> {
    return asFile(await this.receipts.receipt(caller, { roll }, params), reply);
  }

  @Operation({
    id: 'rollVerification',
    route: 'GET /v1/rolls/{id}/verification',
    section,
    summary: 'Have the service verify a roll',
    access: 'anyone',
    readsPublicLog: true,
    answers: VerificationView,
    params: ROLL_ID,
  })
  rollVerification(@Who() caller: Caller, @Param('id') roll: string): Promise<VerificationView> {
    return this.receipts.verification(caller, { roll });
  }

  @Operation({
    id: 'shareRoll',
    route: 'POST /v1/rolls/{id}/share',
    section,
    summary: 'Make a link to a roll',
    description:
      'The link needs no key. It shows the dice and checks them in the browser. It opens the roll’s whole entry, for as long as its maker is a member who may read that entry. It cannot be withdrawn otherwise, though changing the service’s signing key ends all links.',
    access: 'anyone',
    readsPublicLog: true,
    answers: ShareView,
    computes: true,
    params: ROLL_ID,
  })
  shareRoll(@Who() caller: Caller, @Param('id') roll: string, @Origin() origin: string): Promise<ShareView> {
    return this.receipts.share(caller, { roll }, origin);
  }

  @Operation({
    id: 'entryReceipt',
    route: 'GET /v1/log/entries/{index}/receipt',
    section,
    summary: 'Get an entry’s receipt',
    access: 'member',
    answers: ReceiptView,
    params: ENTRY_INDEX,
  })
  async entryReceipt(
    @Who() caller: Caller,
    @Param('index') index: string,
    @Query() params: ReceiptParams,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<string> {
    return asFile(await this.receipts.receipt(caller, { index }, params), reply);
  }

  @Operation({
    id: 'entryVerification',
    route: 'GET /v1/log/entries/{index}/verification',
    section,
    summary: 'Have the service verify an entry',
    access: 'member',
    answers: VerificationView,
    params: ENTRY_INDEX,
  })
  entryVerification(@Who() caller: Caller, @Param('index') index: string): Promise<VerificationView> {
    return this.receipts.verification(caller, { index });
  }

  @Operation({
    id: 'shareEntry',
    route: 'POST /v1/log/entries/{index}/share',
    section,
    summary: 'Make a link to an entry',
    access: 'member',
    answers: ShareView,
    computes: true,
    params: ENTRY_INDEX,
  })
  shareEntry(
    @Who() caller: Caller,
    @Param('index') index: string,
    @Origin() origin: string,
  ): Promise<ShareView> {
    return this.receipts.share(caller, { index }, origin);
  }

  @Operation({
    id: 'sharedReceipt',
    route: 'GET /v1/shares/{token}',
    section,
    summary: 'Get the receipt behind a share link',
    access: 'anyone',
    answers: ReceiptView,
    params: { token: ['The `token` of a share link.'] },
  })
  async shared(
    @Who() caller: Caller,
    @Param('token') token: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<string> {
    return asFile(await this.receipts.shared(caller, token), reply);
  }
}
