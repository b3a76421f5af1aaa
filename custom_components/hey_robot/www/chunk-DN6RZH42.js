import{a as Q,b as W,c as X}from"./chunk-ZL6CLACV.js";import{d as Y,e as Z}from"./chunk-ABS4CFPC.js";import{a as A,b as J,d as K}from"./chunk-F42NKYR3.js";import{G as j,I as B,J as V,N as q,a as m,b as z,d as u,e as g,h as T,i as v,j as R,l as C,m as i,o as M,p as E,q as U,r as S,s as O,t as D,u as _,v as H,w as I}from"./chunk-XJCT2PJV.js";var k=class{constructor($){this.hass=$;this.close=()=>{}}open($,e){let{connection:t}=this.hass(),r,n,a=0,o=0,l=()=>{clearTimeout(n),r=void 0,o++},d=()=>{r?.().catch(()=>{}),l()},p=()=>{l(),e("offline")},c=()=>{d(),e("offline"),n=setTimeout(b,Q(a++))},b=async()=>{d();let s=o,f=y=>{s===o&&(y.closed?c():$(y))};try{let y=await t.subscribeMessage(f,{type:"hey_robot/subscribe"},{resubscribe:!1});if(s!==o)return await y();r=y,a=0}catch{s===o&&c()}};t.addEventListener("ready",b),t.addEventListener("disconnected",p),this.close=()=>{t.removeEventListener("ready",b),t.removeEventListener("disconnected",p),d()},b()}async send($){let e=this.hass();try{return await e.connection.sendMessagePromise($)}catch(t){let{message:r,translation_key:n,translation_placeholders:a}=t,o=n?await e.loadBackendTranslation("exceptions","hey_robot"):void 0,l=(p,c)=>o?.(`component.hey_robot.exceptions.${p}.message`,c),d=l(n,{...a,field:l(`field_${a?.field}`)||(a?.field??"")});throw new Error(d||r||i("not_connected"),{cause:n})}}};var N=w=>`${w?.language} ${w?.dockedSidebar}`,P=class extends _{constructor(){super(...arguments);this.session=new X(new k(()=>this.hass))}shouldUpdate(){let e=this.hass?.language;return e!==this.loadedLanguage&&C(e).then(()=>this.loadedLanguage=e),!!this.loadedLanguage}};m([T({attribute:!1,hasChanged:(e,t)=>N(e)!==N(t)})],P.prototype,"hass",2),m([v()],P.prototype,"loadedLanguage",2);var G=z(':host{container-type:inline-size}.rules,.own{font-size:.92em}.teams,.presets{display:grid;grid-template-columns:repeat(2,minmax(0,1fr));gap:.6em}.teams label{position:relative}.teams label input{padding-inline:2em;box-shadow:inset 0 0 0 2px var(--team);font-size:1.1em;font-weight:800}.teams label .icon{position:absolute;top:.85em;right:.7em;color:var(--soft);scale:.8}.teams label .shape{position:absolute;top:1.1em;left:.85em}fieldset .row{gap:0 1.2em}.presets div{position:relative;display:flex;flex-wrap:wrap;align-content:start;align-items:center;gap:.25em .35em;padding:.8em .6em .9em;border-radius:1em;background:var(--cream);box-shadow:inset 0 -.3em #4a3a7a44,0 1px 3px #0003;color:var(--night);transition:translate .15s}.presets div:hover{translate:0 -3px}.presets div.children{background:var(--mint)}.presets div.party{background:var(--lilac)}.presets div.coop{background:var(--rose)}.presets div button{all:unset;font-size:1.05em;font-weight:900;line-height:1.1;cursor:pointer}.presets div button:after{content:"";position:absolute;z-index:1;inset:0}.presets div:has(:focus-visible){outline:3px solid var(--ink);outline-offset:2px}.presets div span{width:100%;font-size:.82em}.presets div mark{position:absolute;top:-.6em;right:.6em;padding:.1em .6em;border-radius:1em;background:#5b3fe0;color:#fff}.fields{display:grid;grid-template-columns:repeat(auto-fill,minmax(11em,1fr));align-items:end;gap:.6em}@container (width > 36em){.presets{grid-template-columns:repeat(4,minmax(0,1fr))}.rules{grid-auto-columns:1fr;grid-auto-flow:column;gap:1em;margin-bottom:.6em}}');var F={classic:"grid",children:"heart",party:"star",coop:"invite"},h=class extends _{constructor(){super(...arguments);this.resets=0;this.wantsDetails=!1;this.online=!1;this.change=e=>{this.edited={...this.chosen,teams:this.teams,...e}}}willUpdate(){let e=this.session.connection==="online";e&&!this.online&&this.attempt(this.session.send("get_setup")).then(t=>this.setup=t??this.setup),this.online=e}get chosen(){let{setup:e,edited:t}=this;return e?Y(e,t??e.last):{}}get usualTeams(){return this.setup?.defaults.teams.map(e=>E(e))??[]}get teams(){return this.edited?.teams??this.chosen.teams?.map(e=>E(e))??this.usualTeams}render(){let{setup:e,chosen:t,teams:r,change:n}=this,{preset:a="classic"}=t,o=e?.presets.find(({id:s})=>s===a)?.rules;if(!e||!o)return S(this.error);let{status:l}=this.game,d=A(e),p=t.robot??e.defaults.robot,c=s=>f=>n({teams:r.with(s,D(f))}),b=Z(e,t);return u`<div class="stack">
${l==="idle"?B(j,t.winning_score??o.winning_score):g}
${l==="idle"||l==="finished"?g:u`<p class="note">${i("replaces_game")}</p>`}
${W(this.game)?u`<p class="note">${i("ends_series")}</p>`:g}
${e.unspoken_language?u`<p class="note">${i("unspoken",{language:M(e.unspoken_language)})}</p>`:g}
<div class="teams">
${r.map((s,f)=>u`<label class="t${f+1}"><i class="shape"></i>
<input aria-label=${i("team_number",{n:f+1})} maxlength=${q.name} .value=${s} @input=${c(f)} />
${I("edit")}
</label>`)}
</div>
${K(i("who_answers"),d,p,s=>n({robot:s}))}
${p==="room_speaker"?u`<small>${i("room_explained")}</small>`:g}
${b.length?u`<p class="note row spread own">
<span class="grow"><b>${i("own_choices")}</b> ${b.join(" · ")}</span>
<button class="chip" @click=${this.reset}>${i("reset")}</button>
</p>`:g}
<h3>${i("pick_preset")}</h3>
<div class="presets">
${e.presets.map(({id:s,suggested:f,rules:y})=>u`<div class=${s} aria-busy=${s===this.starting}>
${I(F[s])}
<button aria-describedby=${s} @click=${()=>this.start(s)}>${i(`preset_${s}`)}</button>
<span id=${s}>${this.about(s,{...y,...t})}${f?u`<mark>${i("suggested")}</mark>`:g}</span>
</div>`)}
</div>
${S(this.error)}
<details @toggle=${()=>this.wantsDetails=!0}>
<summary>${i("details")}</summary>
${this.wantsDetails?this.details(e,a,o):g}
</details>
</div>`}details(e,t,r){let{chosen:n,change:a,options:o}=this,l=e.presets.map(({id:c})=>({id:c,name:i(`preset_${c}`)})),d=this.teams.slice(0,r.mode==="coop"?1:2),p=()=>import("./game-options-6TYSUNT3.js").then(c=>this.options=c);return o?u`<form class="stack box" @submit=${O(()=>this.start(t))}>
${J(i("based_on"),l,t,c=>a({preset:c}))}
${o.tableOptions(e,n,a)}
${R(this.resets,o.ruleOptions(e,r,n,d,a))}
<button class="primary">${i("start")}</button>
</form>`:this.onDemand(p,g)}about(e,t){let{head_start:r,head_start_team:n,question_words:a,best_of:o,winning_score:l}=t;return i(`preset_${e}_about`,{team:this.teams[n-1]??"",head_start:Math.min(r,l-1),question_words:a||"∞",best_of:o})}reset(){let{robot:e,preset:t,players:r,speakers:n}=this.chosen;this.edited={teams:this.teams,robot:e,preset:t,players:r,speakers:n},this.resets++}async start(e){let t=this.find("form");if(t&&!t.checkValidity()){t.parentElement?.setAttribute("open",""),t.reportValidity();return}if(this.starting)return;this.starting=e;let{revision:r,status:n}=this.game,a=this.teams.map((d,p)=>d.trim()||i("team_number",{n:p+1})),o=a.every((d,p)=>d===this.usualTeams[p])?void 0:a,l={...this.chosen,teams:o,preset:e,revision:r,replace:n!=="idle"};await this.attempt(this.session.send("start_game",l))&&this.dispatchEvent(new Event("started")),this.starting=void 0}};h.styles=[H,V,G],m([v()],h.prototype,"setup",2),m([v()],h.prototype,"edited",2),m([v()],h.prototype,"starting",2),m([v()],h.prototype,"resets",2),m([v()],h.prototype,"wantsDetails",2),m([v()],h.prototype,"options",2),h=m([U("hey-robot-new-game")],h);export{P as a};
